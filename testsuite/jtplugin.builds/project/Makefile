# The sample project, for Make.
CFLAGS = -O2 -flto
LDFLAGS = $(CFLAGS)
words: words.o
