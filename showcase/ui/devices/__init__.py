"""The gamepad, the speaker and the user's editor."""
