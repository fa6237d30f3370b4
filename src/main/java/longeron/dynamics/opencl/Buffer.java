package longeron.dynamics.opencl;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import longeron.model.Vec3;
import org.jocl.CL;
import org.jocl.cl_command_queue;
import org.jocl.cl_mem;

/** Device memory. The host reaches it by mapping, which copies nothing on a device that shares the host's memory. */
record Buffer(cl_command_queue queue, cl_mem memory, long bytes, boolean wide) {
    View read() {
        return new View(CL.CL_MAP_READ);
    }

    /** A view that keeps whatever is not written. */
    View update() {
        return new View(CL.CL_MAP_READ | CL.CL_MAP_WRITE);
    }

    /** A view that loses whatever is not written. */
    View overwrite() {
        return new View(CL.CL_MAP_WRITE_INVALIDATE_REGION);
    }

    /** The contents as an array of reals, once earlier launches are done. Threads may share it. */
    final class View implements AutoCloseable {
        private final ByteBuffer mapped;

        private View(long access) {
            mapped = CL.clEnqueueMapBuffer(queue, memory, true, access, 0, bytes, 0, null, null, null)
                    .order(ByteOrder.nativeOrder());
        }

        double get(int index) {
            return wide ? mapped.getDouble(index * Double.BYTES) : mapped.getFloat(index * Float.BYTES);
        }

        void put(int index, double value) {
            if (wide) {
                mapped.putDouble(index * Double.BYTES, value);
            } else {
                mapped.putFloat(index * Float.BYTES, (float) value);
            }
        }

        /** The vector whose components lie {@code stride} apart. */
        Vec3 get(int index, int stride) {
            return new Vec3(get(index), get(index + stride), get(index + 2 * stride));
        }

        void put(int index, int stride, Vec3 value) {
            put(index, value.x());
            put(index + stride, value.y());
            put(index + 2 * stride, value.z());
        }

        void clear() {
            for (int i = 0; i < bytes; i += Integer.BYTES) {
                mapped.putInt(i, 0);
            }
        }

        void putAll(int[] values) {
            mapped.asIntBuffer().put(values);
        }

        @Override
        public void close() {
            CL.clEnqueueUnmapMemObject(queue, memory, mapped, 0, null, null);
        }
    }
}
