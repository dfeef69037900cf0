/* What every translation starts with. GCC drops the functions that go unused. */

typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned int u32;
typedef unsigned long long u64;
typedef signed char i8;
typedef short i16;
typedef int i32;
typedef long long i64;

/* Under other names, so that GCC does not expand them with helpers that only libgcc has. */
extern u32 copy_bytes(u32 to, u32 from, u32 length) __asm__("_memcpy");
extern u32 move_bytes(u32 to, u32 from, u32 length) __asm__("_memmove");
extern u32 fill_bytes(u32 to, u32 byte, u32 length) __asm__("_memset");

#define BARRIER() __asm__ volatile("" ::: "memory")
/* An opcode that no SuperH defines. */
#define TRAP() __asm__ volatile(".word 0xfffd")

static u32 count_ones_u32(u32 x)
{
    x -= x >> 1 & 0x55555555;
    x = (x & 0x33333333) + (x >> 2 & 0x33333333);
    x = (x + (x >> 4)) & 0x0f0f0f0f;
    x += x >> 16;
    return (x + (x >> 8)) & 0x3f;
}

/* The position of the highest one, counting from 1. */
static u32 bit_length_u32(u32 x)
{
    u32 length = 0;
    if (x >> 16) length = 16, x >>= 16;
    if (x >> 8) length += 8, x >>= 8;
    for (; x; x >>= 1) length++;
    return length;
}

static u32 reverse_bits_u32(u32 x)
{
    x = (x & 0x55555555) << 1 | (x >> 1 & 0x55555555);
    x = (x & 0x33333333) << 2 | (x >> 2 & 0x33333333);
    x = (x & 0x0f0f0f0f) << 4 | (x >> 4 & 0x0f0f0f0f);
    return __builtin_bswap32(x);
}

static u32 count_ones_u64(u64 x)
{
    return count_ones_u32(x >> 32) + count_ones_u32(x);
}

static u32 bit_length_u64(u64 x)
{
    return x >> 32 ? 32 + bit_length_u32(x >> 32) : bit_length_u32(x);
}

static u64 reverse_bits_u64(u64 x)
{
    return (u64)reverse_bits_u32(x) << 32 | reverse_bits_u32(x >> 32);
}

/* Floats, held as their bits. Both functions return one bit of a mask of LLVM's:
   that of `fcmp` (equal, greater, less, unordered) and that of `llvm.is.fpclass`. */
#define FLOAT(f, u, SIGN, INFINITY, MIN_NORMAL)                                     \
    static u32 compare_##f(u a, u b)                                                \
    {                                                                               \
        if ((a & ~SIGN) > INFINITY || (b & ~SIGN) > INFINITY) return 8;             \
        if (a == b || !((a | b) & ~SIGN)) return 1;                                 \
        /* With a negative one among them, the greater float has the lesser bits. */ \
        return (a > b) != !!((a | b) & SIGN) ? 2 : 4;                               \
    }                                                                               \
                                                                                    \
    static u32 class_##f(u a)                                                       \
    {                                                                               \
        u magnitude = a & ~SIGN;                                                    \
        if (magnitude > INFINITY) return a & MIN_NORMAL >> 1 ? 2 : 1;               \
        u32 rank = (magnitude != 0) + (magnitude >= MIN_NORMAL) + (magnitude == INFINITY); \
        return a & SIGN ? 32 >> rank : 64 << rank;                                  \
    }

FLOAT(f32, u32, 0x80000000u, 0x7f800000u, 0x00800000u)
FLOAT(f64, u64, 0x8000000000000000ull, 0x7ff0000000000000ull, 0x0010000000000000ull)
