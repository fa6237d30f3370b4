layout(location = 0) in vec4 corner;  // in pixels from the top left, then in the font's atlas
layout(location = 1) in vec4 tint;
uniform vec2 size;
out vec2 texel;
out vec4 colour;

void main() {
    texel = corner.zw;
    colour = tint;
    gl_Position = vec4(2.0 * corner.x / size.x - 1.0, 1.0 - 2.0 * corner.y / size.y, 0.0, 1.0);
}
