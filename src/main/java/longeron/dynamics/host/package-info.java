/** Sub-steps in plain double Java: the reference for the kernels, and the fallback where there is no OpenCL. */
@longeron.Internal
package longeron.dynamics.host;
