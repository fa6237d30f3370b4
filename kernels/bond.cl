// The force law. Its twin in double is longeron.dynamics.Mechanics.
//
// `bond` is the record that each fold rewrites, `spring` the one that lasts, and `apart` the neighbour's point less
// the node's own. The result is the force on the node. Swapping the ends changes only signs, so a bond that both ends
// work out for themselves still gives exactly opposite forces. Padding is a bond with no stiffness.

// Added to a squared length, so that ends which coincide give no force and not 0/0. It is lost on any real length.
#define TINY 1e-36f

#if defined(DEFLECTION)

// With s the span at the fold and l₀ the rest length, l² − l₀² = (s² − l₀²) + (2s + Δu)·Δu. The host makes the first
// term in double, so no two large numbers are ever subtracted here. Then N = k·(l² − l₀²)/(l + l₀).
INLINE Vec bond_force(global const real* bond, global const real* spring, Vec apart) {
    Vec at_fold = get_vec(bond, BOND_SPAN);
    Vec span = plus(at_fold, apart);
    Lanes growth = get(bond, BOND_EXCESS) + inner(plus(at_fold, span), apart);
    Lanes length = sqrt(inner(span, span) + TINY);
    Lanes stretch_per_length = growth / (length * (length + get(spring, SPRING_REST)));
    return times(span, get(spring, SPRING_STIFFNESS) * stretch_per_length);
}

#elif defined(LINEAR)

// N = k·(stretch at the fold + h·Δu), along the direction h that the bond had at the fold.
INLINE Vec bond_force(global const real* bond, global const real* spring, Vec apart) {
    Vec direction = get_vec(bond, BOND_SPAN);
    return times(direction, get(spring, SPRING_STIFFNESS) * (get(bond, BOND_EXCESS) + inner(direction, apart)));
}

#else

// N = k·(l − l₀), straight from the positions.
INLINE Vec bond_force(global const real* bond, global const real* spring, Vec span) {
    Lanes length = sqrt(inner(span, span) + TINY);
    return times(span, get(spring, SPRING_STIFFNESS) * ((length - get(spring, SPRING_REST)) / length));
}

#endif
