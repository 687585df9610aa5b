sample-count = { $count ->
    [one] One member
   *[other] { $count } members
}
