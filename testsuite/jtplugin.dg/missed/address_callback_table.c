/* A callback and a block size are loaded through a PHI of constant operation tables. */
/* { dg-do compile } */
extern void link_error(void);
extern void log_event(int);
struct operations {
    void (*flush)(int);
    int block_size;
};
extern void flush_file(int);
static const struct operations file_operations = {flush_file, 4096}, memory_operations = {0, 1};
void close_stream(int descriptor) {
    const struct operations *operations = descriptor >= 0 ? &file_operations : &memory_operations;
    log_event(descriptor);
    if (operations->block_size > 1) {
        log_event(1);
        if (!operations->flush)
            link_error();
        else
            operations->flush(descriptor);
    }
}

/* { dg-final { scan-assembler-not "link_error" } } */
