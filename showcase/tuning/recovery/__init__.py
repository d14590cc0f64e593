"""The copy of the tuning that outlasts a crash."""
