"""Every limit on what a person can type, upload or put in a link. docs/limits.md has the main ones."""

FORMULA_CHARACTERS = 200  # in a formula or a typed answer
FORMULA_DEPTH = 30  # levels of nesting

LINK_TEXT_CHARACTERS = 2_000  # in a text box or a link parameter, other than a grid
SEARCH_CHARACTERS = 100  # of which the first eight words count
MESSAGE_BYTES = 500_000  # one message from a page; the quiz's may hold a progress record besides
MESSAGE_PARAMETERS = 100
MESSAGE_EVENTS = 20
OUTCOMES = 201  # on a page, or numbers in a typed list; `solve` has no limit
FORMULAS = 4  # constraints of the learner's own, on top of mean, variance and a probability

GRID_CHARACTERS = 60_000  # one grid of the workbench
GRID_ROWS = 402  # a list of a 20 × 20 table, its headings, and one to type in
GRID_COLUMNS = 26
PROBLEM_ROWS = 200  # outcomes or questions
PROBLEM_COLUMNS = 20  # features, answers to a question, or values of one variable in a table or a channel

LIST_CHARACTERS = 10_000  # a pasted row or column of numbers
COUNT = 10**12  # how often one outcome was seen

TABLE_BYTES = 25 * 2**20
TABLE_ROWS = 500_000
TABLE_COLUMNS = 500
TABLE_CELLS = TABLE_BYTES  # rows × columns: short rows, once padded, hold no more than a full file could
# In the rectangle from A1 to the last filled row and column: of one XLSX sheet, or of all in XLS or ODS.
WORKBOOK_CELLS = 2_000_000
WORKBOOK_BYTES = 120 * 2**20  # once unzipped, or of text in an XLS or ODS file
WORKBOOK_PARTS = 5_000  # files in its zip archive
WORKBOOK_CHARACTERS = 10**9  # XLSX's longest shared text, times the cells that could repeat it

# Bytes, for one server's uploads; and at least this in a worker, for results, whose sizes are estimated.
# The longest unused go first, and one that passes the limit alone is kept alone.
UPLOAD_MEMORY = 200 * 2**20
ARRIVING_BYTES = 100 * 2**20  # of all the uploads that are on their way in
UPLOAD_MINUTES = 120  # that an unused upload is kept

WAITING_JOBS = 100  # for each worker
# Only Linux enforces these three.
FRAMES_MEMORY = 350 * 2**20  # bytes, for the worker that computes cheap frames
SMALL_WORK_MEMORY = 450 * 2**20  # for dear frames, for small uploads, and for exports
LARGE_WORK_MEMORY = 1_200 * 2**20  # for large uploads
WORKING_MEMORY = 450 * 2**20  # of a worker's, for the job in hand; it keeps results in the rest

TREE_CLASSES = 50
TREE_STEPS = 60  # splits chosen by hand
TREE_DEPTH = 20  # levels that the greedy rule grows, before it stops and says so
TREE_CELLS = 10_000_000  # the greedy rule starts no level that would take it past this many cells read

FEWEST_TEXTS = 20  # labelled texts to train on and hold out, together
MOST_TEXTS = 100_000
TEXT_CLASSES = 20
TEXT_WEIGHTS = 100_000  # features × classes; beyond it the rarest words are left out
WRITTEN_FEATURES = 12  # that a learner writes for the sentiment model
FEATURE_CHARACTERS = 60  # in one of them

PROGRESS_BYTES = 5_000_000  # a progress file; browsers store about this much for a site

EXPORT_VARIANTS = 50  # of each numeric question, in a file for a teacher
QUIZ_SEED = 10**12
PRACTICE_QUESTIONS = 100_000  # on one seed

CLASSES = 2_000  # on one server
CLASS_SIZE = 1_000  # devices that answer one question, or students signed up for a class's homework
ROSTER_BYTES = 2 * 2**20
IDENTIFIER_CHARACTERS = 254  # in a student's email, number, login or section
STUDENT_LINKS = 20  # that work at once for one student
ASSISTANTS = 50  # in one class
IMPORT_BYTES = 400 * 2**20  # a class's export
IMPORT_MESSAGE_BYTES = 80 * 2**20  # the same as a browser sends it: gzipped, in base 64
HOMEWORKS = 100  # in one class
WEIGHT = 1_000  # of a homework in the gradebook
HOMEWORK_QUESTIONS = 200
POINTS = 1_000  # for one question
ATTEMPTS = 20  # at each part of one; reopening can add as many
SKILL_QUESTIONS = 30  # that a student is asked to show one skill, and as many again at each reopening
LATE_DAYS = 365  # of late work, or of a standing allowance
COMMENT_CHARACTERS = 2_000  # on a mark
NAME_CHARACTERS = 80  # of a class, a student or a homework
DEVICE_REQUESTS = 5  # a second from one student's device, in bursts of four times as many
# At a join code or the server's key, a minute, from one address. Past it, right ones wait too.
# A key of 32 characters or more is never slowed.
WRONG_GUESSES = 60

LMS_SECONDS = 20  # for one call to an LMS
LMS_REPLY_BYTES = 5 * 2**20
LAUNCH_HOURS = 12  # for which a launch from an LMS lets a browser in
OLD_KEY_DAYS = 7  # for which our last signing key is still published

POLLS = 5_000  # live questions in one class, counting each round
POLL_CHARACTERS = 2_000  # in a typed question, one of its options, or its explanation
POLL_OPTIONS = 12  # or bars to sketch
POLL_NUMBER = 10**12  # the size of a question's number, or of an answer
# Phones that one copy of the server pushes to, at most CLASS_SIZE from a class. Others ask every 1 to 2 s.
STREAMS = 3_000

OWN_QUESTIONS = 500  # of a teacher's own, in one class
QUESTION_FILE_BYTES = 2_000_000
QUESTION_CHARACTERS = 20_000  # in a prompt or a solution, as it is drawn
QUESTION_PARTS = 26
QUESTION_VARIABLES = 20
QUESTION_VALUES = 100  # that its texts show
TRIAL_DRAWS = 200  # that are tried before a question is saved
TRIAL_SECONDS = 30  # after which no more are
EXPORT_QUESTIONS = 2_000  # of a teacher's own in one file, counting each version

LECTURE_BYTES = 2_000_000  # a teacher's own lecture, as a file
LECTURES = 100  # in one class
LECTURE_STEPS = 100
LECTURE_TITLE_CHARACTERS = 100
STEP_CHARACTERS = 300  # in a step's question, or what is shown with its answer
STEP_NOTES_CHARACTERS = 5_000
STEP_OPTIONS = 8  # that a step's dialog offers; a file's poll has the limits of a live question
STEP_OPTION_CHARACTERS = 120  # in that dialog

SIMULATED_RUNS = 200_000  # of the dice simulation
SIMULATED_DICE = 40  # in each run

QR_BYTES = 1_000  # a denser code cannot be read from across a room
