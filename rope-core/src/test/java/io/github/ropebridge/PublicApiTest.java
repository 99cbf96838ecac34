package io.github.ropebridge;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ropebridge.testing.Fixtures;
import io.github.ropebridge.testing.Java;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Catches a name that became public by accident. For one that was removed, .ci/run has japicmp. */
class PublicApiTest {
  @Test
  void theExportedSurfaceIsTheRecordedOne() throws Exception {
    Set<String> surface = new TreeSet<>();
    for (ModuleDescriptor.Exports exported : module().exports()) {
      String name = exported.source();
      for (Path file : Fixtures.filesIn(Path.of(Java.CLASSES, name.replace('.', '/')))) {
        String fileName = file.getFileName().toString();
        if (fileName.endsWith(".class")) {
          surface.addAll(describe(Class.forName(name + "." + fileName.replace(".class", ""))));
        }
      }
    }
    Files.write(Path.of("target/api.txt"), surface);
    assertThat(surface)
        .as("the surface, which is also in target/api.txt")
        .containsExactlyElementsOf(Fixtures.text("api.txt").lines().toList());
  }

  private static ModuleDescriptor module() throws IOException {
    try (InputStream in = Files.newInputStream(Path.of(Java.CLASSES, "module-info.class"))) {
      return ModuleDescriptor.read(in);
    }
  }

  private static List<String> describe(Class<?> type) {
    if (!Modifier.isPublic(type.getModifiers() & type.getNestHost().getModifiers())) {
      return List.of();
    }
    Stream<String> calls =
        Stream.<Executable[]>of(type.getDeclaredConstructors(), type.getDeclaredMethods())
            .flatMap(Arrays::stream)
            .filter(call -> !call.isSynthetic())
            .map(Executable::toGenericString);
    Stream<String> fields = Arrays.stream(type.getDeclaredFields()).map(Field::toGenericString);
    Stream<String> supertypes =
        Stream.concat(
                Stream.ofNullable(type.getGenericSuperclass()),
                Arrays.stream(type.getGenericInterfaces()))
            .filter(parent -> !parent.equals(Object.class))
            .map(parent -> "public subtype of " + parent.getTypeName());
    return Stream.of(supertypes, calls, fields)
        .flatMap(members -> members)
        .filter(member -> member.startsWith("public ") || member.startsWith("protected "))
        .map(member -> member.replace(type.getName() + ".", ""))
        .map(member -> type.getName() + ": " + member.replaceAll("\\b([a-z]+\\.)+(?=[A-Z])", ""))
        .toList();
  }
}
