<?xml version="1.0" encoding="UTF-8"?>
<!-- Lix's replays are left out. They end in .txt, and a claim on that would affect every text file. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lemmus-replay">
    <comment>Lemmus replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lemmus"/>
    <glob pattern="*.lemmus"/>
  </mime-type>
  <mime-type type="application/x-lemmix-replay">
    <comment>Lemmix replay</comment>
    <icon name="lemmus"/>
    <glob pattern="*.lrb"/>
  </mime-type>
  <mime-type type="application/x-neolemmix-replay">
    <comment>NeoLemmix replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lemmus"/>
    <glob pattern="*.nxrp"/>
  </mime-type>
</mime-info>
