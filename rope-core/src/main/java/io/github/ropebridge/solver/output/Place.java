package io.github.ropebridge.solver.output;

/**
 * Where a number stands, in a form that finds it again in the printout of another input.
 *
 * <pre>
 * rope 2: 6081     Both lines have the shape "rope#:#". So the 6081 is number 1 of a line
 * rope 10: 2487    of that shape, with one such line after it.
 * </pre>
 *
 * @param linesAfter how many lines of the same shape come later
 * @param index which number of its line it is, from 0
 */
public record Place(Shape shape, int linesAfter, int index) {
  /**
   * What the lines have in common that one print statement might have written.
   *
   * @param masked the line without white space, and with a mark in place of each number
   */
  public record Shape(String masked, boolean isOnStandardError) {}
}
