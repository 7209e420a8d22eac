"""The queue of slow work, and its workers.

The server answers a change itself. Slower work waits, cheapest first, for a low-priority process. There is
one each for cheap frames, dear frames, small uploads, large uploads and exports. Each starts with its first
job. A large hall gets a second for cheap frames.

A job that nobody awaits is dropped. One that passes its memory limit or 15 minutes ends in a message. Those
limits sum to over 2 GB, so the systemd unit caps the whole.

A full queue answers 503, and a body that arrives too slowly (web/waiting.py) gets 408. The browser sends both
again.
"""
