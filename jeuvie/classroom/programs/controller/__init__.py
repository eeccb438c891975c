"""What the dialogs on pupils' programs show and do, without their widgets."""
