# The sample project, for Automake.
bin_PROGRAMS = words
AM_CFLAGS = -flto
