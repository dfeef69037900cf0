/* A faulty GCC compiles this to a branch with no comparison before it. */
extern void on_zero(void);

int canary(int *address)
{
    int value = *address;
    if (value == 0)
        on_zero();
    return value;
}
