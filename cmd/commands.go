package cmd

import "github.com/spf13/cobra"

// commands lists every command of omm.
func commands(a *app) []*cobra.Command {
	return []*cobra.Command{
		// Make the map.
		newScanCommand(a),
		newBriefCommand(a),
		newApplyCommand(a),

		// Explore it.
		newTourCommand(a),
		newSearchCommand(a),
		newWhereCommand(a),
		newWhyCommand(a),
		newTraceCommand(a),
		newFactsCommand(a),
		newImpactCommand(a),
		newViewCommand(a),
		newExportCommand(a),
		newStatusCommand(a),
		newListCommand(a),
		newTreeCommand(a),
		newShowCommand(a),
		newReadCommand(a),
		newRefsCommand(a),
		newIndexCommand(a),

		// Review changes.
		newDiffCommand(a),
		newCheckCommand(a),
		newValidateCommand(a),

		// Edit it.
		newWriteCommand(a),
		newMoveCommand(a),
		newRenameCommand(a),
		newMergeCommand(a),
		newSplitCommand(a),
		newDeleteCommand(a),
		newRunsCommand(a),
		newRestoreCommand(a),

		// Set up.
		newMCPCommand(a),
		newInitCommand(a),
		newConfigCommand(a),
		newSetupCommand(a),
		newDoctorCommand(a),
		newVersionCommand(a),
		newCloudCommand(),
	}
}
