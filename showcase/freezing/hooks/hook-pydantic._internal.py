"""Only pydantic's debugging uses rich, which would bring Pygments, Pillow and numpy along."""

excludedimports = ["rich"]
