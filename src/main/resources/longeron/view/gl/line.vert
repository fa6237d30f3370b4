out vec3 position, colour;

void main() {
    Bond bond = bondAt(gl_VertexID / 2);
    position = (gl_VertexID & 1) == 0 ? bond.a : bond.b;
    float along = dot(normalize(bond.b - bond.a), LIGHT);
    colour = bond.colour * (1.0 - 0.5 * along * along);
    gl_Position = bond.isHidden || bond.isTube ? NOWHERE : project(position);
}
