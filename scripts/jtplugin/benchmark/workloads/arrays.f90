! Only compiled, never run: array expressions, allocatable components, optional arguments and
! strings, for all of which gfortran generates tests of its own.
module arrays
  implicit none

  type field
    character(:), allocatable :: name
    real(8), allocatable :: values(:, :), weights(:)
    logical, allocatable :: fixed(:, :)
  end type

  type model
    type(field), allocatable :: fields(:)
    integer, allocatable :: history(:)
  end type

contains

  subroutine relax(f, tolerance, most, steps)
    type(field), intent(inout) :: f
    real(8), intent(in), optional :: tolerance
    integer, intent(in), optional :: most
    integer, intent(out), optional :: steps
    real(8), allocatable :: old(:, :)
    integer :: step, n, m
    n = size(f%values, 1)
    m = size(f%values, 2)
    do step = 1, 10000
      old = f%values
      f%values(2:n-1, 2:m-1) = (old(:n-2, 2:m-1) + old(3:, 2:m-1) &
                                + old(2:n-1, :m-2) + old(2:n-1, 3:)) / 4
      if (allocated(f%fixed)) where (f%fixed) f%values = old
      if (present(steps)) steps = step
      if (present(tolerance)) then
        if (maxval(abs(f%values - old)) < tolerance) exit
      end if
      if (present(most)) then
        if (step >= most) exit
      end if
    end do
  end subroutine

  function solve(matrix, right, singular) result(x)
    real(8), intent(in) :: matrix(:, :), right(:)
    logical, intent(out) :: singular
    real(8), allocatable :: x(:), a(:, :)
    integer :: i, k, n, pivot
    n = size(right)
    a = reshape([matrix, right], [n, n + 1])
    singular = .false.
    do k = 1, n
      pivot = k - 1 + maxloc(abs(a(k:, k)), 1)
      singular = abs(a(pivot, k)) < epsilon(a)
      if (singular) exit
      if (pivot /= k) a([k, pivot], :) = a([pivot, k], :)
      do i = 1, n
        if (i /= k) a(i, k:) = a(i, k:) - a(k, k:) * a(i, k) / a(k, k)
      end do
    end do
    if (.not. singular) x = [(a(i, n + 1) / a(i, i), i = 1, n)]
  end function

  subroutine obey(m, command, argument)
    type(model), intent(inout) :: m
    character(*), intent(in) :: command, argument
    type(model) :: saved
    logical :: singular
    integer :: i, steps
    saved = m
    do i = 1, size(saved%fields)
      if (saved%fields(i)%name /= trim(adjustl(argument))) cycle
      select case (command)
      case ('copy')
        m%fields = [m%fields, saved%fields(i)]
      case ('relax')
        call relax(m%fields(i), 1d-6, steps=steps)
        m%history = [m%history, steps]
      case ('square')
        m%fields(i)%values = matmul(saved%fields(i)%values, transpose(saved%fields(i)%values))
      case ('solve')
        m%fields(i)%weights = solve(saved%fields(i)%values, saved%fields(i)%weights, singular)
        if (singular) m = saved
      case default
        associate (v => m%fields(i)%values)
          print *, argument, minloc(v, v > 0), count(v < 0), any(v /= v), sum(v, 1), norm2(v)
        end associate
      end select
    end do
  end subroutine
end module
