package io.github.ropebridge.benchmarks.baselines;

/** The least that a Java process can do. */
public final class HelloWorld {
  private HelloWorld() {}

  public static void main(String[] args) {
    System.out.println("Hello, world");
  }
}
