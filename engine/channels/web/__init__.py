"""The server: the websocket protocol, Rasa's REST channel and the web page."""
