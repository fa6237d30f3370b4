// The force law. Its twin in double is longeron.dynamics.Mechanics.
//
// `bond` is the record that each fold rewrites, `spring` the one that lasts, and `apart` the neighbour's point less
// the node's own. The result is the force on the node. Swapping the ends changes only signs, so a bond that both ends
// work out for themselves still gives exactly opposite forces. Padding is a bond with no stiffness.

// Added to a squared length, so that ends which coincide give no force and not 0/0. It is lost on any real length.
#define TINY 1e-36f

// Only the sign of the stretch counts. Pushed, a cable has no stiffness and a spring may have another.
INLINE Lanes stiffness(global const real* spring, Lanes stretch) {
#ifdef SPRING_PUSH
    return stretch < (Lanes)0 ? get(spring, SPRING_PUSH) : get(spring, SPRING_STIFFNESS);
#else
    return get(spring, SPRING_STIFFNESS);
#endif
}

#if defined(DEFLECTION)

// With s the span at the fold and l₀ the rest length, l² − l₀² = (s² − l₀²) + (2s + Δu)·Δu. The host makes the first
// term in double, so no two large numbers are ever subtracted here. Then N = k·(l² − l₀²)/(l + l₀).
INLINE Vec bond_force(global const real* bond, global const real* spring, Vec apart) {
    Vec at_fold = get_vec(bond, BOND_SPAN);
    Vec span = plus(at_fold, apart);
    Lanes growth = get(bond, BOND_EXCESS) + inner(plus(at_fold, span), apart);
    Lanes length = sqrt(inner(span, span) + TINY);
    Lanes stretch_per_length = growth / (length * (length + get(spring, SPRING_REST)));
    return times(span, stiffness(spring, growth) * stretch_per_length);
}

#elif defined(INCREMENT)

// The exact change of the force since the fold. With q = N/l it is (q' − q)·(s + Δu) + q·Δu. Its rounding shrinks with
// Δu and not with N, so a relaxation can settle far below the last digit that a float has for N.
INLINE Vec bond_force(global const real* bond, global const real* spring, Vec apart) {
    Vec at_fold = get_vec(bond, BOND_SPAN);
    Vec span = plus(at_fold, apart);
    Lanes old_length = sqrt(inner(at_fold, at_fold) + TINY);
    Lanes length = sqrt(inner(span, span) + TINY);
    Lanes old_stretch = get(bond, BOND_EXCESS) / (old_length + get(spring, SPRING_REST));
    Lanes gain = inner(plus(at_fold, span), apart) / (old_length + length);
    Lanes old_k = stiffness(spring, old_stretch), k = stiffness(spring, old_stretch + gain);
    Lanes q = old_k * old_stretch / old_length;
    return plus(times(span, ((k - q) * gain + (k - old_k) * old_stretch) / length), times(apart, q));
}

#elif defined(LINEAR)

// N = k·(stretch at the fold + h·Δu), along the direction h that the bond had at the fold.
INLINE Vec bond_force(global const real* bond, global const real* spring, Vec apart) {
    Vec direction = get_vec(bond, BOND_SPAN);
    Lanes stretch = get(bond, BOND_EXCESS) + inner(direction, apart);
    return times(direction, stiffness(spring, stretch) * stretch);
}

#else

// N = k·(l − l₀), straight from the positions.
INLINE Vec bond_force(global const real* bond, global const real* spring, Vec span) {
    Lanes length = sqrt(inner(span, span) + TINY);
    Lanes stretch = length - get(spring, SPRING_REST);
    return times(span, stiffness(spring, stretch) * (stretch / length));
}

#endif
