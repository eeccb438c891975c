"""What the dialogs of marking show and do, without their widgets."""
