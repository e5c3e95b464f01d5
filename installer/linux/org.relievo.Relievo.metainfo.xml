<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.relievo.Relievo</id>
  <name>Relievo</name>
  <summary>Bake, view, check and ship normal maps</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Relievo authors</developer_name>
  <description>
    <p>
      Drop textures, a download or a mesh on Relievo and see them lit at once, with Phong, Lambert or PBR
      shading. Paint in another program and watch each save arrive.
    </p>
    <p>It finds and fixes faults in normal maps, bakes them from a sculpt or makes them from photographs, and exports to game engines.</p>
  </description>
  <launchable type="desktop-id">relievo.desktop</launchable>
  <provides>
    <binary>relievo</binary>
    <binary>relievo-cli</binary>
    <mediatype>application/x-relievo-material</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
