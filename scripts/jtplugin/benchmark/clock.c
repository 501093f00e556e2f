/* Preloaded into GCC, this makes the clock behind -ftime-report the CPU time of the thread,
   running SPEEDUP times as fast. time_report.py divides the rows by the same number. */

#include <stdint.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define SPEEDUP 1000
#define NANOSECONDS 1000000000
#define MAX_INTERVAL 100000 /* nanoseconds */

static int read_kernel_clock(clockid_t id, struct timespec *now) {
    return (int)syscall(SYS_clock_gettime, id, now);
}

static int64_t to_nanoseconds(struct timespec time) {
    return (int64_t)time.tv_sec * NANOSECONDS + time.tv_nsec;
}

/* Returns the thread's CPU time, multiplied by SPEEDUP. GCC reads its clock about a million times
   per second, and a system call for each reading would add 25% to the compile time. So intervals
   up to MAX_INTERVAL are measured with the wall clock, which needs no system call. */
static int64_t get_scaled_nanoseconds(void) {
    static _Thread_local int64_t wall_at_start, cpu_at_start, latest;
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    int64_t interval = to_nanoseconds(now) - wall_at_start;
    if (interval < 0 || interval > MAX_INTERVAL) {
        wall_at_start = to_nanoseconds(now);
        read_kernel_clock(CLOCK_THREAD_CPUTIME_ID, &now);
        cpu_at_start = to_nanoseconds(now);
        interval = 0;
    }
    if (cpu_at_start + interval > latest)
        latest = cpu_at_start + interval;
    return latest * SPEEDUP;
}

/* GCC reads CLOCK_MONOTONIC for -ftime-report. */
int clock_gettime(clockid_t id, struct timespec *now) {
    if (id != CLOCK_MONOTONIC)
        return read_kernel_clock(id, now);
    int64_t scaled = get_scaled_nanoseconds();
    *now = (struct timespec){.tv_sec = scaled / NANOSECONDS, .tv_nsec = scaled % NANOSECONDS};
    return 0;
}
