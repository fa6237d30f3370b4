/** Sub-steps on an OpenCL device: devices, buffers, packing and launches. The only package that knows JOCL. */
@longeron.Internal
package longeron.dynamics.opencl;
