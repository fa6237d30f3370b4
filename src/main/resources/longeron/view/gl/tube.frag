in vec3 position;
in float across;
flat in vec3 colour, side, front;
flat in float radius;
out vec4 result;

void main() {
    float sine = clamp(across, -1.0, 1.0);
    float bulge = sqrt(1.0 - sine * sine);
    vec3 surface = position + front * radius * bulge;
    result = hazed(shaded(colour, side * sine + front * bulge, bulge, surface), surface);
    gl_FragDepth = depthOf(surface);
}
