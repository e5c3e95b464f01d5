<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- No glob: a lone *.mat pattern would win without a look inside, and claim Unity's and MATLAB's files. -->
  <mime-type type="application/x-relievo-material">
    <comment>Relievo material</comment>
    <sub-class-of type="application/json"/>
    <icon name="relievo"/>
    <magic priority="70">
      <!-- The brace may follow a BOM or blank lines, and "format" may be any of the keys. -->
      <match type="string" offset="0:16" value="{">
        <match type="string" offset="0:8192" value="&quot;relievo-material&quot;"/>
        <match type="string" offset="0:8192" value="&quot;\0r\0e\0l\0i\0e\0v\0o\0-\0m\0a\0t\0e\0r\0i\0a\0l\0&quot;"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
