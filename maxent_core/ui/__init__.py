"""The Streamlit side: the live chart, the lesson frame and the server's routes."""
