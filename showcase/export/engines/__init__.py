"""One module for each engine, which describes it in an `Engine`."""
