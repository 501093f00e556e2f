// Succeeds if it has no arguments.
int main(int argument_count, char **) { return argument_count != 1; }
