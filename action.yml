name: ct-check
description: Checks code for constant time, and posts the summary and the findings

inputs:
  arguments:
    description: Those of `ct-check run`, quoted as in a shell. Without any, it reads ct-check.toml.
    default: ""
  working-directory:
    description: Where it runs
    default: .
  out:
    description: The report's folder, from the working directory
    default: ct-report
  upload-sarif:
    description: Whether to send the findings to code scanning, which needs security-events write
    default: "true"
  category:
    description: Tells this check's findings from those of another in the same workflow
    default: ct-check

outputs:
  verdict:
    description: clean, leak, inconclusive, or error if nothing was checked
    value: ${{ steps.check.outputs.verdict }}
  report:
    description: The report's folder, if one was written
    value: ${{ steps.check.outputs.report }}

runs:
  using: composite
  steps:
    - name: Install ct-check
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action/install"'

    - name: Check for constant time
      id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        CT_CHECK_ARGUMENTS: ${{ inputs.arguments }}
        CT_CHECK_OUT: ${{ inputs.out }}
      run: '"$CT_CHECK_PYTHON" "$GITHUB_ACTION_PATH/scripts/action/check.py"'

    - name: Upload the findings
      if: ${{ !cancelled() && inputs.upload-sarif == 'true' && steps.check.outputs.report != '' }}
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.check.outputs.report }}/report.sarif
        category: ${{ inputs.category }}
