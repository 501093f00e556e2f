/* The README's picture: an if/else stands between two tests of one flag. */
void lock(void), unlock(void), insert(int), erase(int);

void update(const int *keys, int n, int shared) {
    for (int i = 0; i < n; i++) {
        if (shared)
            lock();
        if (keys[i] > 0)
            insert(keys[i]);
        else
            erase(-keys[i]);
        if (shared)
            unlock();
    }
}
