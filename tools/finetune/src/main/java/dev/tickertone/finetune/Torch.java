package dev.tickertone.finetune;

import ai.djl.Device;
import ai.djl.engine.Engine;
import ai.djl.ndarray.NDManager;

/** The only door to DJL, which would report its use and fetch libraries unless told not to. */
final class Torch {
  static {
    System.setProperty("OPT_OUT_TRACKING", "true");
    System.setProperty("ai.djl.offline", "true");
    System.setProperty("ai.djl.pytorch.num_interop_threads", "1");
    useThreads(1);
  }

  private Torch() {}

  /** Has no effect once the engine has started. */
  static void useThreads(int count) {
    System.setProperty("ai.djl.pytorch.num_threads", String.valueOf(count));
  }

  static Engine engine() {
    return Engine.getEngine("PyTorch");
  }

  static NDManager newManager() {
    return engine().newBaseManager(Device.cpu());
  }
}
