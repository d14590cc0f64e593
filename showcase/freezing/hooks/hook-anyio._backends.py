"""watchfiles brings anyio, whose test runner would bring pytest."""

excludedimports = ["_pytest"]
