// One leapfrog step of a node in the moving, turning frame; longeron.dynamics.Frame derives it.
// Velocity is held as the move per step, d = w·dt, and the mobility is dt²/m.

#ifdef NODE_WHOLE
// The projection onto the free directions, as in longeron.model.Freedom.
INLINE Vec free_part(global const real* node, Vec v) {
    Lanes whole = get(node, NODE_WHOLE);
    Vec axis = get_vec(node, NODE_AXIS);
    return plus(times(v, whole), times(axis, (1 - 2 * whole) * inner(axis, v)));
}
#endif

INLINE Point integrate(global real* node, global const real* terms, Point point, Vec force) {
    bool turning = terms[TERM_TURNING] != 0;
#ifdef NODE_LOAD
    force = plus(force, transform(terms + TERM_TO_FRAME, get_vec(node, NODE_LOAD)));
#endif
    Vec kick = plus(times(force, get(node, NODE_MOBILITY)), uniform_vec(terms + TERM_FALL));
    if (turning) kick = plus(kick, get_vec(node, NODE_CENTRIFUGAL));
#ifdef NODE_WHOLE
    // Twice, because a skew axis is rounded. Once would let a little of the reaction through, and nothing resists that.
    kick = free_part(node, free_part(node, kick));
#endif

    Vec move = plus(get_vec(node, NODE_MOVE), kick);
#ifdef TERM_DAMPING
    // The share lost, not the share kept, since that may be too near 1 for a float.
    move = minus(move, times(move, (Lanes)terms[TERM_DAMPING]));
#endif
    Vec shift = move;
    if (turning) {
        // d ← R⁻¹d and u ← R⁻¹(u + d). With R⁻¹ = I + Q, only the small changes are rounded.
        move = plus(move, transform(terms + TERM_TURN, move));
        shift = plus(move, transform(terms + TERM_TURN, point.high));
    }
    put_vec(node, NODE_MOVE, move);
    return moved(point, shift);
}
