// Moves between Quads in memory and the lanes of a slice. Whole Quads are loaded and then transposed in registers,
// which is several times faster than the processor's gather and scatter instructions.

// Sixteen Quads, four to a vector.
typedef struct {
    real16 a, b, c, d;
} Quads;

INLINE Vec to_lanes(Quads q) {
    real16 xz_low = (real16)(q.a.even, q.b.even), y_low = (real16)(q.a.odd, q.b.odd);
    real16 xz_high = (real16)(q.c.even, q.d.even), y_high = (real16)(q.c.odd, q.d.odd);
    return vec((real16)(xz_low.even, xz_high.even), (real16)(y_low.even, y_high.even),
               (real16)(xz_low.odd, xz_high.odd));
}

#define ZIP(name, p, q) \
    real16 name;        \
    name.even = p;      \
    name.odd = q

// The fourth component of each Quad comes out as a copy of y, and is never read.
INLINE Quads to_quads(Vec v) {
    ZIP(xz_low, v.x.lo, v.z.lo);
    ZIP(xz_high, v.x.hi, v.z.hi);
    ZIP(y_low, v.y.lo, v.y.lo);
    ZIP(y_high, v.y.hi, v.y.hi);
    ZIP(a, xz_low.lo, y_low.lo);
    ZIP(b, xz_low.hi, y_low.hi);
    ZIP(c, xz_high.lo, y_high.lo);
    ZIP(d, xz_high.hi, y_high.hi);
    Quads q = {a, b, c, d};
    return q;
}

INLINE Vec load_slice(global const Quad* first) {
    global const real16* p = (global const real16*)first;
    Quads q = {p[0], p[1], p[2], p[3]};
    return to_lanes(q);
}

INLINE void store_slice(global Quad* first, Vec v) {
    global real16* p = (global real16*)first;
    Quads q = to_quads(v);
    p[0] = q.a;
    p[1] = q.b;
    p[2] = q.c;
    p[3] = q.d;
}

// `at` counts bytes, so that an address needs no arithmetic.
#define QUAD_AT(base, offset) (*(global Quad*)((global char*)(base) + (offset)))

INLINE real16 gather_four(global const Quad* base, global const uint* at) {
    return (real16)(QUAD_AT(base, at[0]), QUAD_AT(base, at[1]), QUAD_AT(base, at[2]), QUAD_AT(base, at[3]));
}

INLINE Vec gather(global const Quad* base, global const uint* at) {
    Quads q = {gather_four(base, at), gather_four(base, at + 4), gather_four(base, at + 8), gather_four(base, at + 12)};
    return to_lanes(q);
}

INLINE void subtract_four(global Quad* base, global const uint* at, real16 v) {
    QUAD_AT(base, at[0]) -= v.s0123;
    QUAD_AT(base, at[1]) -= v.s4567;
    QUAD_AT(base, at[2]) -= v.s89ab;
    QUAD_AT(base, at[3]) -= v.scdef;
}

// Lane after lane, so that lanes may name the same Quad.
INLINE void scatter_subtract(global Quad* base, global const uint* at, Vec v) {
    Quads q = to_quads(v);
    subtract_four(base, at, q.a);
    subtract_four(base, at + 4, q.b);
    subtract_four(base, at + 8, q.c);
    subtract_four(base, at + 12, q.d);
}
