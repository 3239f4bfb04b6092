<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.framelane.Framelane</id>
  <name>Framelane</name>
  <summary>Timeline profiler for OpenGL traces</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-only</project_license>
  <description>
    <p>Framelane records an OpenGL program or replays an apitrace trace, shows its CPU and GPU time on a timeline, and names the cause of each slow frame.</p>
  </description>
  <launchable type="desktop-id">framelane.desktop</launchable>
  <provides><binary>framelane</binary></provides>
  <releases><release version="0.2.0" date="2027-01-08"/></releases>
</component>
