<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-framelane-run">
    <comment>Framelane run</comment>
    <magic><match type="string" offset="0" value="FRAMELANE\r\n\x1a"/></magic>
    <glob pattern="*.framelane"/>
  </mime-type>
  <mime-type type="application/x-apitrace">
    <comment>apitrace trace</comment>
    <glob pattern="*.trace"/>
  </mime-type>
</mime-info>
