"""The ways in and out: exports, copied code and dropped clips."""
