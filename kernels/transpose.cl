// Moves between Quads in memory and the lanes of a slice. Whole Quads are loaded and then transposed in registers,
// which is several times faster than the processor's gather and scatter instructions.

// Sixteen Quads. Lanes 0, 4, 8 and 12 have theirs in a, lanes 1, 5, 9 and 13 in b, and so on. That way no shuffle has
// to leave its group of four.
typedef struct {
    real16 a, b, c, d;
} Quads;

// Within each group of four: (p0 q0 p1 q1) and (p2 q2 p3 q3), then (p0 p1 q0 q1) and (p2 p3 q2 q3).
INLINE real16 zip_low(real16 p, real16 q) {
    return (real16)(p.s0, q.s0, p.s1, q.s1, p.s4, q.s4, p.s5, q.s5, p.s8, q.s8, p.s9, q.s9, p.sc, q.sc, p.sd, q.sd);
}

INLINE real16 zip_high(real16 p, real16 q) {
    return (real16)(p.s2, q.s2, p.s3, q.s3, p.s6, q.s6, p.s7, q.s7, p.sa, q.sa, p.sb, q.sb, p.se, q.se, p.sf, q.sf);
}

INLINE real16 join_low(real16 p, real16 q) {
    return (real16)(p.s0, p.s1, q.s0, q.s1, p.s4, p.s5, q.s4, q.s5, p.s8, p.s9, q.s8, q.s9, p.sc, p.sd, q.sc, q.sd);
}

INLINE real16 join_high(real16 p, real16 q) {
    return (real16)(p.s2, p.s3, q.s2, q.s3, p.s6, p.s7, q.s6, q.s7, p.sa, p.sb, q.sa, q.sb, p.se, p.sf, q.se, q.sf);
}

// Four 4 by 4 transposes at once. It is its own inverse.
INLINE Quads transpose(real16 a, real16 b, real16 c, real16 d) {
    real16 ab_low = zip_low(a, b), cd_low = zip_low(c, d), ab_high = zip_high(a, b), cd_high = zip_high(c, d);
    Quads q = {join_low(ab_low, cd_low), join_high(ab_low, cd_low), join_low(ab_high, cd_high),
               join_high(ab_high, cd_high)};
    return q;
}

INLINE Vec to_lanes(real16 a, real16 b, real16 c, real16 d) {
    Quads rows = transpose(a, b, c, d);
    return vec(rows.a, rows.b, rows.c);
}

// The fourth component of each Quad comes out as a copy of z, and is never read.
INLINE Quads to_quads(Vec v) { return transpose(v.x, v.y, v.z, v.z); }

// Volatile keeps the compiler from joining the Quads into wide accesses, which need slower shuffles.
INLINE real16 load_four(global const Quad* at) {
    volatile global const Quad* p = at;
    return (real16)(p[0], p[4], p[8], p[12]);
}

INLINE Vec load_slice(global const Quad* first) {
    return to_lanes(load_four(first), load_four(first + 1), load_four(first + 2), load_four(first + 3));
}

INLINE void store_four(volatile global Quad* at, real16 v) {
    at[0] = v.s0123;
    at[4] = v.s4567;
    at[8] = v.s89ab;
    at[12] = v.scdef;
}

INLINE void store_slice(global Quad* first, Vec v) {
    Quads q = to_quads(v);
    store_four(first, q.a);
    store_four(first + 1, q.b);
    store_four(first + 2, q.c);
    store_four(first + 3, q.d);
}

// `at` counts bytes, so that an address needs no arithmetic.
#define QUAD_AT(base, offset) (*(global Quad*)((global char*)(base) + (offset)))

INLINE real16 gather_four(global const Quad* base, global const uint* at) {
    return (real16)(QUAD_AT(base, at[0]), QUAD_AT(base, at[4]), QUAD_AT(base, at[8]), QUAD_AT(base, at[12]));
}

INLINE Vec gather(global const Quad* base, global const uint* at) {
    return to_lanes(gather_four(base, at), gather_four(base, at + 1), gather_four(base, at + 2),
                    gather_four(base, at + 3));
}

INLINE void add_four(global Quad* base, global const uint* at, real16 v) {
    QUAD_AT(base, at[0]) += v.s0123;
    QUAD_AT(base, at[4]) += v.s4567;
    QUAD_AT(base, at[8]) += v.s89ab;
    QUAD_AT(base, at[12]) += v.scdef;
}

// One lane at a time, so that lanes may name the same Quad.
INLINE void scatter_add(global Quad* base, global const uint* at, Vec v) {
    Quads q = to_quads(v);
    add_four(base, at, q.a);
    add_four(base, at + 1, q.b);
    add_four(base, at + 2, q.c);
    add_four(base, at + 3, q.d);
}
