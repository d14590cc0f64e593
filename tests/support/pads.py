"""Stand-ins with the methods and the faults of pyglet's and pygame's gamepads."""


class Pad:
    def __init__(self):
        self.levels, self.seconds, self.fault = [0, 0], set(), None

    def run(self, motor, level, seconds=None):
        if self.fault:
            raise self.fault
        self.levels[motor] = level
        self.seconds |= {seconds} - {None}


class Controller(Pad):
    def rumble_play_strong(self, strength, duration):
        self.run(0, strength, duration)

    def rumble_play_weak(self, strength, duration):
        self.run(1, strength, duration)

    def rumble_stop_strong(self):
        self.run(0, 0)

    def rumble_stop_weak(self):
        self.run(1, 0)


class Joystick(Pad):
    def rumble(self, low, high, milliseconds):
        assert type(milliseconds) is int
        self.run(0, low, milliseconds / 1000), self.run(1, high)

    def stop_rumble(self):
        self.run(0, 0), self.run(1, 0)
