"""The characters: each is a jointed figure, posed once for every frame of a sheet."""
