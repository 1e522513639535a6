"""How a rule says no."""


class RefusalError(Exception):
    """Ends the handling of a player's action, and tells them a message from the language file."""

    def __init__(self, key: str, /, **arguments: object) -> None:
        self.key, self.arguments = key, arguments
