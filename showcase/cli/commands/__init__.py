"""One function for each command. The package above names them."""
