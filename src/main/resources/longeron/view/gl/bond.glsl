// A bond, fetched by its number: the vertex shaders take no attributes.
uniform isamplerBuffer ends;
uniform samplerBuffer traits;  // radius, below zero for the inner springs of bodies, and the inverses of area, tension limit and compression limit
uniform samplerBuffer forces;
uniform int quantity, stride;
uniform bool showsSprings;
uniform float range;
uniform float thinnestTube;  // its radius at unit distance
uniform vec3 palette[5];

struct Bond {
    vec3 a, b, colour;
    float radius;
    bool isHidden, isTube;
};

vec3 colourOf(float force, vec4 trait) {
    float limit = force < 0.0 ? trait.w : trait.z;
    if ((quantity == 1 && trait.y == 0.0) || (quantity == 2 && trait.w == 0.0)) {
        return vec3(0.4);
    }
    float share = quantity == 2 ? abs(force) * limit / range : 0.5 + 0.5 * force * (quantity == 1 ? trait.y : 1.0) / range;
    float along = 4.0 * clamp(share, 0.0, 1.0);
    int stop = min(int(along), 3);
    return mix(palette[stop], palette[stop + 1], along - float(stop));
}

// One of each stride is drawn, picked at random so that a regular structure keeps all its directions.
Bond bondAt(int drawn) {
    int number = drawn * stride + int((uint(drawn) * 2654435761u >> 12) % uint(stride));
    ivec2 nodes = texelFetch(ends, number).xy;
    vec4 trait = texelFetch(traits, number);
    float force = texelFetch(forces, number).x;
    vec3 a = place(nodes.x), b = place(nodes.y), span = b - a;
    float nearest = length(a + span * clamp(-dot(a, span) / dot(span, span), 0.0, 1.0));
    bool hidden = force > 3e38 || (trait.x < 0.0 && !showsSprings);
    return Bond(a, b, colourOf(force, trait), abs(trait.x), hidden, abs(trait.x) > thinnestTube * nearest);
}
