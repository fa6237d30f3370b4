// A ribbon that faces the eye. The fragment shader rounds it.
out vec3 position;
out float across;
flat out vec3 colour, side, front;
flat out float radius;

const vec2 CORNERS[6] = vec2[](vec2(0, -1), vec2(1, -1), vec2(1, 1), vec2(0, -1), vec2(1, 1), vec2(0, 1));

void main() {
    Bond bond = bondAt(gl_VertexID / 6);
    vec2 corner = CORNERS[gl_VertexID % 6];
    vec3 axis = normalize(bond.b - bond.a);
    vec3 end = corner.x == 0.0 ? bond.a : bond.b;
    side = normalize(cross(axis, bond.a) + 1e-20);
    front = cross(axis, side);
    across = corner.y;
    radius = bond.radius;
    colour = bond.colour;
    position = end + side * across * max(radius, -0.5 * pixel * end.z);
    gl_Position = bond.isHidden || !bond.isTube ? NOWHERE : project(position);
}
