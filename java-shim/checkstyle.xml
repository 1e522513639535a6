<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileTabCharacter"/>
  <module name="NewlineAtEndOfFile"/>
  <module name="LineLength">
    <property name="max" value="120"/>
  </module>
  <module name="RegexpSingleline">
    <property name="format" value="\.to(Lower|Upper)Case\(\)"/>
    <property name="message" value="Case conversion must name Locale.ROOT: servers run in Turkish too."/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="RedundantImport"/>
    <module name="RedundantModifier"/>
    <module name="ModifierOrder"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="StringLiteralEquality"/>
    <module name="UnusedLocalVariable"/>
    <module name="RegexpSinglelineJava">
      <property name="id" value="bridgeHasNoServerImports"/>
      <property name="format" value="^import (static )?(org\.bukkit|io\.papermc|org\.spigotmc|com\.destroystokyo)"/>
      <property name="message" value="The bridge knows nothing of the server."/>
    </module>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="id" value="bridgeHasNoServerImports"/>
    <property name="files" value="^(?!.*[\\/]src[\\/]vehicleframework[\\/]bridge[\\/])"/>
  </module>
</module>
