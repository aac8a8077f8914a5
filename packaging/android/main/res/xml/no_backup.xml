<?xml version="1.0" encoding="utf-8"?>
<!-- From Android 12 on, a move to a new phone goes by this, and not by allowBackup. -->
<data-extraction-rules>
    <cloud-backup>
        <exclude domain="root" />
    </cloud-backup>
    <device-transfer>
        <exclude domain="root" />
    </device-transfer>
</data-extraction-rules>
