<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-skewback-replay">
    <comment>Skewback replay</comment>
    <icon name="skewback"/>
    <glob pattern="*.skreplay"/>
  </mime-type>
  <mime-type type="application/x-skewback-level">
    <comment>Skewback level</comment>
    <icon name="skewback"/>
    <glob pattern="*.skl"/>
  </mime-type>
</mime-info>
