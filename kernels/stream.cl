// Reads two arrays and writes a third, to measure how fast the device's memory is. A work-item takes `run` vectors in a
// row: one on a GPU, where neighbours then coalesce, and many on a CPU.
kernel void triad(global const float4* a, global const float4* b, global float4* sum, int run) {
    for (size_t i = get_global_id(0) * run, end = i + run; i < end; i++) sum[i] = a[i] + 2.0f * b[i];
}
