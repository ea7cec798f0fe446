package dev.tickertone.platform.cost;

/**
 * Seconds that the functions take. docs/costs.md says how each was measured, or that it is assumed.
 */
final class RunTimes {
  // Processor time on one core, measured.
  static final double LABEL = 0.0009;
  static final double FAST_LABEL = 0.00009;
  static final double JVM_START = 1.4;
  static final double SCRAPE_POST = 0.0001;
  static final double NATIVE_START = 0.19;
  static final double REPORT = 2.8;

  // Processor time on one core, assumed.
  static final double AGGREGATE_LABEL = 0.00005;

  /** Lambda's cores are taken to be this much slower than the one that was measured. */
  static final double MARGIN = 2;

  // Waiting, which only AWS and the live sources could show: assumed.
  static final double SOURCE_REPLY = 0.25;
  static final double AWS_REPLY = 0.02;
  static final double MODEL_DOWNLOAD = 0.5;

  private RunTimes() {}
}
